// The kernel's side of ipywidgets' protocol, which runs over Jupyter's comms. tslab has none, and answers
// `comm_info_request` with the wrong type of message.
import { randomUUID } from "node:crypto";
import { offerWidgets, type Widget, type WidgetState } from "../../controls/host";
import { type Handler, type Message as AnyMessage, onRequest, send, type Server, type Socket } from "./tslab";

interface Content {
  code?: string;
  comm_id?: string;
  target_name?: string;
  data?: { method?: string; state?: WidgetState };
}

type Message = AnyMessage<Content>;

interface Model {
  readonly state: WidgetState;
  readonly onChange?: (changed: WidgetState) => void;
}

const TARGET = "jupyter.widget";
const PROTOCOL = "2.1.0";

/** JupyterLab and VS Code say which cell they run. Elsewhere a cell is known by its code. */
const cellOf = ({ metadata, content }: Message): string => metadata.cellId ?? content.code ?? "";

class Comms {
  private readonly models = new Map<string, Model>();
  /** What to undo when a cell is run again or deleted. */
  private readonly cleanUps = new Map<string, (() => void)[]>();

  /** `running` is the request of the cell that started last. */
  constructor(
    private readonly server: Server,
    private running: Message,
  ) {}

  open(state: WidgetState, onChange?: Model["onChange"]): Widget {
    const id = randomUUID();
    this.models.set(id, { state, onChange });
    const content = { comm_id: id, target_name: TARGET, data: { state, buffer_paths: [] } };
    send(this.server, this.running, "comm_open", content, this.server.iopub, { version: PROTOCOL });
    this.onRerun(
      () =>
        this.models.delete(id) && send(this.server, this.running, "comm_close", { comm_id: id, data: {} }),
    );
    const update = (changed: WidgetState): void => {
      Object.assign(state, changed);
      if (this.models.has(id)) this.tell(id, { method: "update", state: changed });
    };
    return { id, update };
  }

  onRerun(cleanUp: () => void): void {
    const cell = cellOf(this.running);
    this.cleanUps.set(cell, [cleanUp, ...(this.cleanUps.get(cell) ?? [])]);
  }

  startCell(request: Message): void {
    this.running = request;
    for (const cell of [cellOf(request), ...(request.metadata.deletedCells ?? [])]) {
      this.cleanUps.get(cell)?.forEach((cleanUp) => cleanUp());
      this.cleanUps.delete(cell);
    }
  }

  receive(request: Message): void {
    const { comm_id: id = "", data: { method, state = {} } = {} } = request.content;
    const model = this.models.get(id);
    // A page with no widget manager closes each comm as it is opened.
    if (request.header.msg_type === "comm_close") this.models.delete(id);
    // A reloaded page asks for every widget at once or, if the kernel was slow to answer, for each in turn.
    else if (method === "request_states")
      this.tell(id, { method: "update_states", states: this.states() }, request);
    else if (model && method === "request_state")
      this.tell(id, { method: "update", state: model.state }, request);
    else if (model && method === "update") {
      Object.assign(model.state, state);
      // For any other page that shows the same widget.
      this.tell(id, { method: "echo_update", state }, request);
      model.onChange?.(state);
    }
  }

  list(socket: Socket, request: Message): void {
    const ids = (request.content.target_name ?? TARGET) === TARGET ? [...this.models.keys()] : [];
    const comms = Object.fromEntries(ids.map((id) => [id, { target_name: TARGET }]));
    send(this.server, request, "comm_info_reply", { status: "ok", comms }, socket);
  }

  private states(): object {
    const described = ({ state }: Model): object => ({
      model_name: state._model_name,
      model_module: state._model_module,
      model_module_version: state._model_module_version,
      state,
    });
    return Object.fromEntries([...this.models].map(([id, model]) => [id, described(model)]));
  }

  private tell(id: string, data: object, parent: Message = this.running): void {
    send(this.server, parent, "comm_msg", { comm_id: id, data: { ...data, buffer_paths: [] } });
  }
}

/** Gives tslab's kernel the comms that ipywidgets' controls need. */
export function addComms(server: Server, handler: Handler): void {
  const run = handler.handleExecuteImpl;
  let comms: Comms;
  const requests = new WeakMap<Content, Message>();
  onRequest(server, (self, request: Message) => {
    comms ??= offerWidgets(new Comms(self, request));
    requests.set(request.content, request);
    if (["comm_msg", "comm_close"].includes(request.header.msg_type)) comms.receive(request);
  });
  server.handleCommInfoRequest = (socket, request): void => comms.list(socket, request);
  // A cell waits in a queue, and its old controls work until it starts.
  handler.handleExecuteImpl = function (this: Handler, content, ...writers): Promise<unknown> {
    comms.startCell(requests.get(content) as Message);
    return run.call(this, content, ...writers);
  };
}

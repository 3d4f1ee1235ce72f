// seedrandom's own types cover only its main file, which brings every other generator into a bundle.
declare module "seedrandom/lib/tychei" {
  type State = Record<"a" | "b" | "c" | "d", number>;
  export default function tychei(
    seed: number,
    options: { state: State },
  ): { int32(): number; state(): State };
}

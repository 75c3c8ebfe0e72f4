id: PTO-AVS-BLOCK-TMATMUL-UNUSED-IOR-001
summary: "TMATMUL: bindings"
instruction: TMATMUL
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
expect: {fault: TileLegality}
cases:
- name: a GPR too many, in FP32
  breaks: no-spare-gpr
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -2 -1.25 | -3.5 -3, M#1: FP32 shape=4x8 layout=CUBE_N8 | 2.5 0.5 -1.75 | 1.5 -3 -0.75}}
  run: BSTART.TMATMUL FP32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- name: a GPR destination, in U16
  breaks: no-gpr-destination
  given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 33 52 | 47 12, M#1: U16 shape=8x8 layout=CUBE_N8 | 35 54 25 | 37 22 55}}
  run: BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP

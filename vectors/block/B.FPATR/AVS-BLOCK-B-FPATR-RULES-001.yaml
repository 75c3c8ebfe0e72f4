id: AVS-BLOCK-B-FPATR-RULES-001
summary: "B.FPATR: bystanders"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 2, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | -6 2 | 4 -2}}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcfb6026283e41a1e, GLOBAL_PTR: 0xf114916394e3d851}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x39083ad69c6a893a, ETEMP_ACR0: 0x145d4c2153217196, EBARG_TPC_ACR0: 0}}

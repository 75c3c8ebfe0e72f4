id: AVS-BLOCK-B-DATR-RULES-001
summary: "B.DATR: bystanders"
instruction: B.DATR
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {tiles: {T#1: S32 | -38 -37 -50 | -12 29 59, U#1: S32 | -23 -22 -45 | -37 17 -27}}
run: BSTART.VEC TCMP, S32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 1 1 1 | 0 0 0}}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5704c77ce4176f90, GLOBAL_PTR: 0x5d4b17983d00fb49}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4c66bcf70f635aa9, ETEMP_ACR0: 0xeefe1f7637ca8f93, EBARG_TPC_ACR0: 0}}

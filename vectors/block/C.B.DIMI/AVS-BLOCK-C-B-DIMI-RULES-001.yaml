id: AVS-BLOCK-C-B-DIMI-RULES-001
summary: "C.B.DIMI: bystanders"
instruction: C.B.DIMI
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 208, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
expect: {tiles: {T#1: U8 valid=208x1 repeat | 0}}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x472e34a710a0994b, GLOBAL_PTR: 0xd6b5063e6334920c}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x64a24763ef7b3350, ETEMP_ACR0: 0xf085d5dec902602e, EBARG_TPC_ACR0: 0}}

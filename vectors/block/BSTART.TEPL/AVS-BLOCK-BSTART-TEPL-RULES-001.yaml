id: AVS-BLOCK-BSTART-TEPL-RULES-001
summary: "BSTART.TEPL: bystanders"
instruction: BSTART.TEPL
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {tiles: {T#1: S16 shape=16x4 | -56 26, U#1: S16 | 6 42 30 | 49 -21 20}}
run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {tiles: {M#1: S16 | 6 42 30 | 49 -21 20}}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf5a7c83bc5051c54, GLOBAL_PTR: 0x606109f183d4e3e4}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xad8b7a84a8cc6d40, ETEMP_ACR0: 0x2de1c279c7349a53, EBARG_TPC_ACR0: 0}}

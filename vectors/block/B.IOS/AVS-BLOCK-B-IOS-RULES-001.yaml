id: AVS-BLOCK-B-IOS-RULES-001
summary: "B.IOS: bystanders"
instruction: B.IOS
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x426, a1: 8, memory: {0x424: a5a5e0ffe3ffcfff a5a51e00e5ffecff a5a5}}
run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
expect: {tiles: {S37: S16 | -32 -29 -49 | 30 -27 -20}}
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd6023ed725a68086, GLOBAL_PTR: 0x8b7fcd88ce4e1f64}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4daae63e33602c23, ETEMP_ACR0: 0x7d99b4030b6e3180, EBARG_TPC_ACR0: 0}}

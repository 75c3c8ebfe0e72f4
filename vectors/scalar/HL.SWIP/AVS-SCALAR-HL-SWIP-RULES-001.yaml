id: AVS-SCALAR-HL-SWIP-RULES-001
summary: "HL.SWIP: bystanders"
instruction: HL.SWIP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xfeb13fc1e0d61cc, a1: 0x62f8bf1b918821fa, a2: 0x7a8, memory: {0x7b4: c328b4a8974735c0}}
run: hl.swip a0, a1, [a2, 3]
expect: {memory: {0x7b4: cc610d1efa218891}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6c460c1a36fcdf3f, GLOBAL_PTR: 0x6570a3743fbb67f4}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x94fbd287848ee459, ETEMP_ACR0: 0x8a3c83d3b963e0ad, EBARG_TPC_ACR0: 0}}

id: AVS-SCALAR-HL-SWP-U-RULES-001
summary: "HL.SWP.U: bystanders"
instruction: HL.SWP.U
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xc4e6dd47344c3bcc, a1: 0x3201d8e026d484cc, a2: 0x66e, a3: -2, memory: {0x66c: 3b7d2825ef449fee}}
run: hl.swp.u a0, a1, [a2, a3]
expect: {memory: {0x66c: cc3b4c34cc84d426}}
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x635848a7174c07a, GLOBAL_PTR: 0x4eb5e98cdb0540f8}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xafe93273848e9c7a, ETEMP_ACR0: 0xa387778d1bd55cf8, EBARG_TPC_ACR0: 0}}

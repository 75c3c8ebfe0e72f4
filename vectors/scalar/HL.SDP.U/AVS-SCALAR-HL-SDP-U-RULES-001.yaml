id: AVS-SCALAR-HL-SDP-U-RULES-001
summary: "HL.SDP.U: bystanders"
instruction: HL.SDP.U
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xcfc8c8fb13f40414, a1: 0x21bc30523b5f6399, a2: 0x87d, a3: 3, memory: {0x880: 5317431ac76d598e 07a1af30f2823e47}}
run: hl.sdp.u a0, a1, [a2, a3]
expect: {memory: {0x880: 1404f413fbc8c8cf 99635f3b5230bc21}}
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8e73160d48d42a65, GLOBAL_PTR: 0x9e85eee12315bcdb}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x576ec8c1e4e6c080, ETEMP_ACR0: 0x875b9df4ab52e709, EBARG_TPC_ACR0: 0}}

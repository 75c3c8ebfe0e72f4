id: AVS-SCALAR-SWAPD-RULES-001
summary: "SWAPD: bystanders"
instruction: SWAPD
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x7b0, a1: 0xddba1a66d5bf85b, a2: -91, memory: {0x7b0: ddced13342152845}}
run: swapd.aqrl [a0], a1, ->a2
expect: {a2: 0x4528154233d1cedd, memory: {0x7b0: 5bf85b6da6a1db0d}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x45a615972466f417, GLOBAL_PTR: 0xe5a5f1a87b090840}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x10f484bf7f612ed4, ETEMP_ACR0: 0x54b2fa470c5d0252, EBARG_TPC_ACR0: 0}}

id: AVS-SCALAR-HL-SDP-RULES-001
summary: "HL.SDP: bystanders"
instruction: HL.SDP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x9316cc70d779f2c5, a1: 0x1e1f0bbda05a8670, a2: 0x6b8, a3: 8, memory: {0x6f8: 95783334026d49bd af77386bc4a1179d}}
run: hl.sdp a0, a1, [a2, a3<<3]
expect: {memory: {0x6f8: c5f279d770cc1693 70865aa0bd0b1f1e}}
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xebcc5c3a575bb6b, GLOBAL_PTR: 0xfa5ffd2dd045198b}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x807e1fb221922667, ETEMP_ACR0: 0xb393c8798a708cfe, EBARG_TPC_ACR0: 0}}

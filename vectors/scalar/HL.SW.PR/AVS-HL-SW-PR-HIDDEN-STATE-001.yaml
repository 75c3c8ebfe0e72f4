id: AVS-HL-SW-PR-HIDDEN-STATE-001
summary: HL.SW.PR among system registers and a reservation
instruction: HL.SW.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 2, 26, 0x3b57441026451968], u: [28, 29, 30, 0x638], memory: {0x640: 0d04d52e}}
run: hl.sw.pr t#4, [u#4, t#2<<2], ->u
expect: {u: [0x640, 28, 29, 30], memory: {0x640: 68194526}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3cd6f82a9a2da2a, GLOBAL_PTR: 0xd1910d26c3456a32}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2a349a757dddfca2, ETEMP_ACR0: 0x18da1ff01441967a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

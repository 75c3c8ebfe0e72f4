id: AVS-FEQ-HIDDEN-STATE-001
summary: FEQ among system registers and a reservation
instruction: FEQ
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
run: feq.fd a0, a1, ->t
expect: {t: [0], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd8380ae2ef27ae69, GLOBAL_PTR: 0xc664e5bb032e00fb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4a4bc85e7e98f49d, ETEMP_ACR0: 0xc3e74d672c1baf3e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-FNES-HIDDEN-STATE-001
summary: FNES among system registers and a reservation
instruction: FNES
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff8000000000001}
run: fnes.fd a0, a0, ->t
expect: {t: [0], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8cb3a0e622c9b4be, GLOBAL_PTR: 0x53cf38ddc6a5e50e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb31973d365eef9f7, ETEMP_ACR0: 0x17e6f89394143757, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

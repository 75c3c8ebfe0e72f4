id: AVS-FGES-HIDDEN-STATE-001
summary: FGES among system registers and a reservation
instruction: FGES
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff8000000000001}
run: fges.fd a0, a0, ->t
expect: {t: [0], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1559f3c79745ee88, GLOBAL_PTR: 0x647ae42bfe14624b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc1c8472941f08534, ETEMP_ACR0: 0x34fed62244491101, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-MADD-HIDDEN-STATE-001
summary: MADD among system registers and a reservation
instruction: MADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a3: -91}
run: madd a0, a1, a2, ->a3
expect: {a3: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x97671f4114a0e791, GLOBAL_PTR: 0xe2b9f1dc7e9a98e0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcc07f01e719218fd, ETEMP_ACR0: 0x59c345523384f4a7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

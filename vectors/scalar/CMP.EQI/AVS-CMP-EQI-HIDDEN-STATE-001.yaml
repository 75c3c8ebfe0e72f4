id: AVS-CMP-EQI-HIDDEN-STATE-001
summary: CMP.EQI among system registers and a reservation
instruction: CMP.EQI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: cmp.eqi a0, 0, ->a1
expect: {a1: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8474e0ae43a31b8e, GLOBAL_PTR: 0xf8ea8481984f349f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x52e0bd1864647a48, ETEMP_ACR0: 0xd555e4e4e9354cc7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

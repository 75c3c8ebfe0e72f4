id: AVS-C-SETRET-HIDDEN-STATE-001
summary: C.SETRET among system registers and a reservation
instruction: C.SETRET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {ra: -91}
run: c.setret 0, ->ra
expect: {ra: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x20ffc23a83cca86e, GLOBAL_PTR: 0x6863baedc1f545e9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x351bf3d5564a7077, ETEMP_ACR0: 0x49ce309bcb1671bf, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-CMP-LTUI-HIDDEN-STATE-001
summary: CMP.LTUI among system registers and a reservation
instruction: CMP.LTUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: cmp.ltui a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1d30c7fbe7c2c091, GLOBAL_PTR: 0xfa18d30360ac5dd4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8d48a14a7938462, ETEMP_ACR0: 0x8abb02c86540fb2d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

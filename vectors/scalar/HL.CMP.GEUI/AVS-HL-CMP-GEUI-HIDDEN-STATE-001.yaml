id: AVS-HL-CMP-GEUI-HIDDEN-STATE-001
summary: HL.CMP.GEUI among system registers and a reservation
instruction: HL.CMP.GEUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: hl.cmp.geui a0, 0, ->a1
expect: {a1: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x51480b889025175b, GLOBAL_PTR: 0x9b16bfbe4c6acffd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x706bbef436b67c65, ETEMP_ACR0: 0xb9a33dd504f3e4b2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-HL-CMP-LTUI-HIDDEN-STATE-001
summary: HL.CMP.LTUI among system registers and a reservation
instruction: HL.CMP.LTUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: hl.cmp.ltui a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdcd0dae4c5b3ad6b, GLOBAL_PTR: 0xfbfa196a0f48b906}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfac365ca3dfe5123, ETEMP_ACR0: 0x125a3ba7a29ab156, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

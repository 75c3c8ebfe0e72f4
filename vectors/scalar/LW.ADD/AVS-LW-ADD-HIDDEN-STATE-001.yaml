id: AVS-LW-ADD-HIDDEN-STATE-001
summary: LW.ADD among system registers and a reservation
instruction: LW.ADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: -91, s8: 0x538, t: [24, 25, 26, 0x15859f1e536cc192], memory: {0x538: c5fc91ac}}
run: lw.add.f [s8], t#4, ->sp
expect: {sp: 0xffffffffac91fcc5, memory: {0x538: 57befeff}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7cdc8ae16fd3ed8d, GLOBAL_PTR: 0x16274a6c447c4870}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd60b93e3391c7f12, ETEMP_ACR0: 0x43ddae71e4105db8, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

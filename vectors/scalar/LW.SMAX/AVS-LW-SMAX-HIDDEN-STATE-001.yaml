id: AVS-LW-SMAX-HIDDEN-STATE-001
summary: LW.SMAX among system registers and a reservation
instruction: LW.SMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0x66683cc3, a7: -91, x2: 0x8ac, memory: {0x8ac: df2c235d}}
run: lw.smax.rlf [x2], sp, ->a7
expect: {a7: 0x5d232cdf, memory: {0x8ac: c33c6866}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x117d407361f6ad8, GLOBAL_PTR: 0x2b525c5a924b6ecb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa10294657c09fced, ETEMP_ACR0: 0xdf0b6da2982b07a9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

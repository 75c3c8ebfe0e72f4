id: AVS-LW-OR-HIDDEN-STATE-001
summary: LW.OR among system registers and a reservation
instruction: LW.OR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 0xca771ee67de47beb, a7: -91, t: [24, 25, 26, 0x730], memory: {0x730: d01e053c}}
run: lw.or.aqf [t#4], a1, ->a7
expect: {a7: 0x3c051ed0, memory: {0x730: fb7fe57d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4d18361b56e10de0, GLOBAL_PTR: 0x9e01e574381f7342}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x378ccd284c930d20, ETEMP_ACR0: 0xcbb2fae884c86fdd, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-LW-AND-HIDDEN-STATE-001
summary: LW.AND among system registers and a reservation
instruction: LW.AND
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91, ra: 0x664, s3: 0xd0987a7916572a21, memory: {0x664: 373913f8}}
run: lw.and.rlf [ra], s3, ->a1
expect: {a1: 0xfffffffff8133937, memory: {0x664: 21281310}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x92a9f769f680b633, GLOBAL_PTR: 0xcd3a6cafa9fab141}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x79447e1166f7419, ETEMP_ACR0: 0xdd619a95d43ce84c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

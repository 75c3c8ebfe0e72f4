id: AVS-B-HINT-HIDDEN-STATE-001
summary: B.HINT among system registers and a reservation
instruction: B.HINT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: |
  BSTART.VEC TADD, U32
  B.IOT T#1, mask=0000
  B.HINT NOBR.likely, TEMP.hot, 0x439
  lsrget 2, ->a0
  BSTOP
expect: {a0: 5}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe6e58fa87a91f936, GLOBAL_PTR: 0xd9d3e329008e453f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x82bbff388602b7d6, ETEMP_ACR0: 0x32a679bac5219a20, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

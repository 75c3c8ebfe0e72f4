id: AVS-C-BSTART-STD-HIDDEN-STATE-001
summary: C.BSTART.STD among system registers and a reservation
instruction: C.BSTART.STD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {tpc: 0x1fffffffe, a7: 0xab4}
run: |
  BSTART.STD FALL
  setc.tgt a7
  C.BSTART.STD IND
  lsrget 0, ->a0
  lsrget 2, ->a2
  lsrget 1, ->a1
  BSTOP
expect: {tpc: 0xab4, a0: 0x200000006, a1: 0xab4, a2: 0xd0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7903ea6cfad700f2, GLOBAL_PTR: 0x58e10e0bbbcd431c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe457512c98cccce7, ETEMP_ACR0: 0xd68f9e1a0dc9c6c7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

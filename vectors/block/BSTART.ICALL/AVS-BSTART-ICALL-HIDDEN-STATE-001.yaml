id: AVS-BSTART-ICALL-HIDDEN-STATE-001
summary: BSTART.ICALL among system registers and a reservation
instruction: BSTART.ICALL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {tpc: 0x1fffffffe, a7: 0xb2a}
run: |
  BSTART.STD FALL
  setc.tgt a7
  BSTART.ICALL 3, ->ra
  lsrget 0, ->a0
  lsrget 2, ->a2
  lsrget 1, ->a1
  BSTOP
expect: {tpc: 0xb2a, a0: 0x200000006, a1: 0xb2a, a2: 0xe0, ra: 0x20000000e}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe0c5b626b7514434, GLOBAL_PTR: 0x94f969234c661635}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd0f2766e67c0e81c, ETEMP_ACR0: 0x7256b4b45526952, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

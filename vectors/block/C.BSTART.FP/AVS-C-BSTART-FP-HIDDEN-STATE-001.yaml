id: AVS-C-BSTART-FP-HIDDEN-STATE-001
summary: C.BSTART.FP among system registers and a reservation
instruction: C.BSTART.FP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {tpc: 0x1fffffffe, a7: 0xbe2}
run: BSTART.STD FALL; setc.tgt a7; C.BSTART.FP IND; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
expect: {tpc: 0xbe2, a0: 0x200000006, a1: 0xbe2, a2: 0xd1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7fbc349152d17775, GLOBAL_PTR: 0x983037a5187d40ab}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8bf606f40fff4858, ETEMP_ACR0: 0x9492d7127444c358, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

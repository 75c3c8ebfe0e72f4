id: AVS-BSTART-STD-HIDDEN-STATE-001
summary: BSTART.STD among system registers and a reservation
instruction: BSTART.STD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.STD FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
expect: {a0: 0x100, a2: 0x80}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb311bbbadb3db106, GLOBAL_PTR: 0xdba83d2e783582bb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x63c243e8370bf0a5, ETEMP_ACR0: 0xcbb6f657b9e980d8, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

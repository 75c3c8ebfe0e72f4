id: AVS-DC-CSW-HIDDEN-STATE-001
summary: DC.CSW among system registers and a reservation
instruction: DC.CSW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: underflow, memory: {0x400: 0de594e8981253ac}}
run: BSTART.SYS FALL; dc.csw a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5df4140021f3324b, GLOBAL_PTR: 0xdd9a105aedf88ce5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf151e4d2f6d27bf7, ETEMP_ACR0: 0x26b5b46096d52caf, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-DC-CISW-HIDDEN-STATE-001
summary: DC.CISW among system registers and a reservation
instruction: DC.CISW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: invalid divide-by-zero overflow, memory: {0x400: 7a20305c7024ce3e}}
run: BSTART.SYS FALL; dc.cisw a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x230cca9ad7b2a58a, GLOBAL_PTR: 0x3013aff1024d005}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1b0221beffd9bb11, ETEMP_ACR0: 0x944952bae5a9b48, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-BWT-HIDDEN-STATE-001
summary: BWT among system registers and a reservation
instruction: BWT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: overflow underflow, memory: {0x400: 61ce80813a94beee}}
run: BSTART.SYS FALL; bwt a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x23677bbb5e28ee52, GLOBAL_PTR: 0x64257139b68e8d2c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5feee74a7d048655, ETEMP_ACR0: 0x7264741b87290817, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

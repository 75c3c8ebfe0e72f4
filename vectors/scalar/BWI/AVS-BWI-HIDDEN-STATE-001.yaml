id: AVS-BWI-HIDDEN-STATE-001
summary: BWI among system registers and a reservation
instruction: BWI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: overflow underflow inexact, memory: {0x400: 46569b0880ecb844}}
run: BSTART.SYS FALL; bwi a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5934cc0776af8a91, GLOBAL_PTR: 0x94c33df3f579867}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xff3fadf074367ed8, ETEMP_ACR0: 0xf563541c5d649ad4, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

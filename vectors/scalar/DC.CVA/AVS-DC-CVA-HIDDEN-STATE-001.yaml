id: AVS-DC-CVA-HIDDEN-STATE-001
summary: DC.CVA among system registers and a reservation
instruction: DC.CVA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: divide-by-zero inexact, memory: {0x400: aea21a7ffeed67f0}}
run: BSTART.SYS FALL; dc.cva a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x92e1c150141c2a47, GLOBAL_PTR: 0xeeabd525103ef171}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x23c5fd5ab95ea277, ETEMP_ACR0: 0x37d06bd7355d302, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-TLB-IALL-HIDDEN-STATE-001
summary: TLB.IALL among system registers and a reservation
instruction: TLB.IALL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.SYS FALL; tlb.iall; lsrget 0, ->a1
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdd15b23e1a746ddf, GLOBAL_PTR: 0x9305ea448dd92f69}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x748a47391df04f47, ETEMP_ACR0: 0xe7e30eda0bb046c9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-TLB-IV-HIDDEN-STATE-001
summary: TLB.IV among system registers and a reservation
instruction: TLB.IV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.SYS FALL; tlb.iv a0; lsrget 0, ->a1
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb43653213869f0c6, GLOBAL_PTR: 0x9523deb52b5af3bd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xecf3ad79531cd5d, ETEMP_ACR0: 0xd6b4a4617eb84741, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

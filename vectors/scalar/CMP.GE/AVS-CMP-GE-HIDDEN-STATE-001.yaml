id: AVS-CMP-GE-HIDDEN-STATE-001
summary: CMP.GE among system registers and a reservation
instruction: CMP.GE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: -91}
run: cmp.ge a0, a1, ->a2
expect: {a2: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x102bcf958a3dd7b, GLOBAL_PTR: 0x5cd30b906cbc58a9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x304e0219e1815ab4, ETEMP_ACR0: 0x979842effb00f9f8, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

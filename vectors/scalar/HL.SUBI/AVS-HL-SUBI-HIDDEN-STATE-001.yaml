id: AVS-HL-SUBI-HIDDEN-STATE-001
summary: HL.SUBI among system registers and a reservation
instruction: HL.SUBI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0xda84ab31876708ef, a6: -91}
run: hl.subi sp, 0x23d66d, ->a6
expect: {a6: 0xda84ab3187433282}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1d0a949e38209b2f, GLOBAL_PTR: 0xa87117d49683bbc4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5dafee1d97eccc98, ETEMP_ACR0: 0xa7be32b6a1fb2ba7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

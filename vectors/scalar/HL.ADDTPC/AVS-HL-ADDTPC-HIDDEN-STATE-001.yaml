id: AVS-HL-ADDTPC-HIDDEN-STATE-001
summary: HL.ADDTPC among system registers and a reservation
instruction: HL.ADDTPC
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -91}
run: hl.addtpc 0, ->a0
expect: {a0: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x92d11891bb896eba, GLOBAL_PTR: 0xacd938d07ec587e4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8289f3f764a1b2c0, ETEMP_ACR0: 0xda9d4aa871a9c0cc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

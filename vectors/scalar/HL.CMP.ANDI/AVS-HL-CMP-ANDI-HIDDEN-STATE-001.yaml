id: AVS-HL-CMP-ANDI-HIDDEN-STATE-001
summary: HL.CMP.ANDI among system registers and a reservation
instruction: HL.CMP.ANDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1, a1: -91}
run: hl.cmp.andi a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6644eb46d9480d11, GLOBAL_PTR: 0x77d2d939f562caf4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc330ee3197080802, ETEMP_ACR0: 0xc8fa68a04f055e13, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-BXU-HIDDEN-STATE-001
summary: BXU among system registers and a reservation
instruction: BXU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s4: -91, s5: 0xda5bbdc57dab638b}
run: bxu s5, 1, 44, ->s4
expect: {s4: 0xee2bed5b1c5}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x81f634993c553666, GLOBAL_PTR: 0x698bf53a78186184}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5764c855efad3fe0, ETEMP_ACR0: 0x7f967b222b9bed63, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

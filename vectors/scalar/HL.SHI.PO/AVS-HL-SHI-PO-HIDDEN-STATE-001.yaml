id: AVS-HL-SHI-PO-HIDDEN-STATE-001
summary: HL.SHI.PO among system registers and a reservation
instruction: HL.SHI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x44870515133abc84], u: [28, 29, 30, 0x6a8], memory: {0x6a8: 4559}}
run: hl.shi.po t#4, [u#4, 13], ->u
expect: {u: [0x6c2, 28, 29, 30], memory: {0x6a8: 84bc}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4419f1bcbd59376, GLOBAL_PTR: 0x3bec9bc156cdc583}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7977dbc3720be293, ETEMP_ACR0: 0x1d80f9b9294d1156, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

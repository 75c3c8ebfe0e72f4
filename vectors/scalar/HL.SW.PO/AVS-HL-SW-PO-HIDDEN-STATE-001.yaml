id: AVS-HL-SW-PO-HIDDEN-STATE-001
summary: HL.SW.PO among system registers and a reservation
instruction: HL.SW.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [-14, 25, 26, 0x3ea141ce213df273], u: [28, 29, 30, 0x5c4], memory: {0x5c4: 5fcdf90e}}
run: hl.sw.po t#4, [u#4, t#1<<2], ->u
expect: {u: [0x58c, 28, 29, 30], memory: {0x5c4: 73f23d21}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8c7f261ea5ed5904, GLOBAL_PTR: 0x6408578ea5b5fe62}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3591a7a5e341afd7, ETEMP_ACR0: 0xbeaeaf0afbead3fe, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

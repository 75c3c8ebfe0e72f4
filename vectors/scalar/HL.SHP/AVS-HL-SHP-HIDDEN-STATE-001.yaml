id: AVS-HL-SHP-HIDDEN-STATE-001
summary: HL.SHP among system registers and a reservation
instruction: HL.SHP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0x94c, 25, 26, 0x6d972366de7b23d6], u: [28, -13, 30, 0x24efd6df1d7946c], memory: {0x932: 3d2bb3a4}}
run: hl.shp t#4, u#4, [t#1, u#2<<1]
expect: {memory: {0x932: d6236c94}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1dcfb38b4464a024, GLOBAL_PTR: 0x5d3eca1e52747008}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x36a134a8a7edbe89, ETEMP_ACR0: 0x6e249e9bc5237b9f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

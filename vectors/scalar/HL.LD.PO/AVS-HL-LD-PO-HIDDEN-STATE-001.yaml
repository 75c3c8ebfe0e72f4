id: AVS-HL-LD-PO-HIDDEN-STATE-001
summary: HL.LD.PO among system registers and a reservation
instruction: HL.LD.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x668], u: [28, 29, 30, 13], memory: {0x668: bbb80bd746f1bb82}}
run: hl.ld.po [t#4, u#4], ->u, t
expect: {t: [0x675, 24, 25, 26], u: [0x82bbf146d70bb8bb, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x67406b975f965eed, GLOBAL_PTR: 0x32e893ce95bee890}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5356945e950c8d47, ETEMP_ACR0: 0xb629eadb667055d3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-HL-SH-PO-HIDDEN-STATE-001
summary: HL.SH.PO among system registers and a reservation
instruction: HL.SH.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [-15, 25, 26, 0x7af148ee1fcd353a], u: [28, 29, 30, 0x88a], memory: {0x88a: 79bc}}
run: hl.sh.po t#4, [u#4, t#1<<1], ->u
expect: {u: [0x86c, 28, 29, 30], memory: {0x88a: 3a35}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x525867ac9f0ccb03, GLOBAL_PTR: 0xe5bb2634057152e3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x41fb74d6f8488780, ETEMP_ACR0: 0x9c96c41e35cc206f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

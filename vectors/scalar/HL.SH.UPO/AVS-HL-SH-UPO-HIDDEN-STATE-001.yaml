id: AVS-HL-SH-UPO-HIDDEN-STATE-001
summary: HL.SH.UPO among system registers and a reservation
instruction: HL.SH.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [14, 25, 26, 0x46df0c0ed7859c15], u: [28, 29, 30, 0x4ec], memory: {0x4ec: 979a}}
run: hl.sh.upo t#4, [u#4, t#1], ->u
expect: {u: [0x4fa, 28, 29, 30], memory: {0x4ec: 159c}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaca5b23e85097548, GLOBAL_PTR: 0x90056c3d83366eb4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf9242783b2d3c561, ETEMP_ACR0: 0xdb8f99dd039c59b5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

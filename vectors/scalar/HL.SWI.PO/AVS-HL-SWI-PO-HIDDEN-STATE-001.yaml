id: AVS-HL-SWI-PO-HIDDEN-STATE-001
summary: HL.SWI.PO among system registers and a reservation
instruction: HL.SWI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xb3d4290fff7cda44], u: [28, 29, 30, 0xacc], memory: {0xacc: 717bb518}}
run: hl.swi.po t#4, [u#4, -3], ->u
expect: {u: [0xac0, 28, 29, 30], memory: {0xacc: 44da7cff}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf0b27c69dd09d32d, GLOBAL_PTR: 0xff0c8c52c6350a24}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x26fb56f7aabad9c5, ETEMP_ACR0: 0xcf579a326b3a4a1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

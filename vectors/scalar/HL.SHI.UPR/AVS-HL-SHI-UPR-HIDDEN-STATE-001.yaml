id: AVS-HL-SHI-UPR-HIDDEN-STATE-001
summary: HL.SHI.UPR among system registers and a reservation
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xfa970660573bdd28], u: [28, 29, 30, 0x5a9], memory: {0x59c: 35c3}}
run: hl.shi.upr t#4, [u#4, -13], ->u
expect: {u: [0x59c, 28, 29, 30], memory: {0x59c: 28dd}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x80fc16ae205a68db, GLOBAL_PTR: 0x304c0c65235dab6e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x60babe5a83ae3d59, ETEMP_ACR0: 0x28a9c4fa610a3b39, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

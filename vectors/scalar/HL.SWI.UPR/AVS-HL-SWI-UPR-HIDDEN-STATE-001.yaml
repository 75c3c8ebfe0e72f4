id: AVS-HL-SWI-UPR-HIDDEN-STATE-001
summary: HL.SWI.UPR among system registers and a reservation
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x5f5904ffa3cfb921], u: [28, 29, 30, 0x577], memory: {0x57c: 1f2867da}}
run: hl.swi.upr t#4, [u#4, 5], ->u
expect: {u: [0x57c, 28, 29, 30], memory: {0x57c: 21b9cfa3}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x97f4a1aee9f179ef, GLOBAL_PTR: 0x58deb33870c0568a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xab9bdae93150543f, ETEMP_ACR0: 0x7379652165e38006, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

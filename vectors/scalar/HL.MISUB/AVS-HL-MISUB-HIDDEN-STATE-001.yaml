id: AVS-HL-MISUB-HIDDEN-STATE-001
summary: HL.MISUB among system registers and a reservation
instruction: HL.MISUB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: 0xff29da8294bedcbf, ra: -91, s3: 0xc0def1cbb64c71a4}
run: hl.misub s3, a4, 0x494c2, ->ra
expect: {ra: 0xc6c989dd330ebce6}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfa0d50168e619cbe, GLOBAL_PTR: 0x37cfb265231d719b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x13d18d1a7cad5fab, ETEMP_ACR0: 0x4bd34d6d7157fddd, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

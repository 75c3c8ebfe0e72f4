id: PTO-AVS-BLOCK-SHARED-TLSU-PER-PE-GM-EXECUTION-001
summary: "TLOAD: own operands"
instruction: TLOAD
origin: avs fill, with the model's results
rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
cases:
- name: Shared, PEs apart, 4 rows of FP64
  given:
    a0: 0x4d8
    a1: 32
    memory: {0x4d0: a5a5a5a5a5a5a5a5 010000000000f07f 93d2e350b91a1d36 4dd7259972b7c735 a5a5a5a5a5a5a5a5 371fd23b1251eef1 cb373b016450e802 2b8dc645d48e7b81 a5a5a5a5a5a5a5a5 a7bc1cc7eaba2524 a3137d4773eac10f 12deee49ac7205bc a5a5a5a5a5a5a5a5 72a1bea45267f70f 5a7d9805491a9b14 e619b0cf10935f86 a5a5a5a5a5a5a5a5 (00)*96 a5a5a5a5a5a5a5a5 010000000000f07f 322bb6deba4dcf8b f63da2f2fb703ef9 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0e3d5dc2e1b89022 53889966ec242865 84203405b9c87b93 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 11a90ec0183264a2 9bc97e9f3d6f0429 ebbb471a2c6ae610 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 20144484dce6547a 176517b497aa47a9 92fb56599785abc6 a5a5a5a5a5a5a5a5 (00)*72 a5a5a5a5a5a5a5a5 010000000000f07f d872115d8ad456fc 3d33a41bcc2c24ec a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 5a6a30986cd43ca1 0a1423b783195467 deb4073bc16b9c91 a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 50eb9991a29168ce d40550930b99a838 61575a2add461ded a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 819ea7a8b78b52f2 be0c6ef3906ff988 f71b1bc26ea6ac66 a5a5a5a5a5a5a5a5 (00)*48 a5a5a5a5a5a5a5a5 010000000000f07f 55e9d17c104477ff 42bd64a5c50cc8fc a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 0bc6e0f8adcda7e8 dc32ff1f82f36aea 98823f2cc6320087 a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 a15a4902eabe7ed3 c1c8cdbd5b9d5e45 8b71a0ab3a71927e a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 a7f6f044028bc47c fc369929dccdfa4d d329ae61b340e8ba a5a5a5a5a5a5a5a5}
    pes:
      1: {a0: 0x5c0, a1: 40}
      2: {a0: 0x6a8, a1: 48}
      3: {a0: 0x790, a1: 56}
  run: BSTART.TLOAD FP64; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOS mask=1100, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: FP64 pe_mask=1100
       | snan 0x361d1ab950e3d293 0x35c7b7729925d74d
       | 0x2290b8e1c25d3d0e 0x652824ec66998853 0x937bc8b905342084
       | _ _ _
       | _ _ _
- name: Shared, PEs apart, 2 rows of U32
  given:
    a0: 0x464
    a1: 16
    memory: {0x460: a5a5a5a56ae3868f 5ec472e79dfe9933 a5a5a5a573ce7632 d6c5a3065c03d2b5 a5a5a5a5, 0x49c: a5a5a5a50bd98b9b 0175f5e4104f2495 a5a5a5a5a5a5a5a5 c181f45357d187c5 7309b145a5a5a5a5, 0x4d8: a5a5a5a5b17b5868 ccc6cdb342563531 a5a5a5a500000000 a5a5a5a575c2c669 a8a3f2c527b9dfbe a5a5a5a5, 0x514: a5a5a5a5975b2794 54e2bbefd48baf51 a5a5a5a5, 0x530: a5a5a5a53ba5d8c7 a0805d5e3a9fb390 a5a5a5a5}
    pes:
      1: {a0: 0x4a0, a1: 20}
      2: {a0: 0x4dc, a1: 24}
      3: {a0: 0x518, a1: 28}
  run: BSTART.TLOAD U32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
  expect:
    tiles:
      S37: U32 shape=16x8 layout=ZN pe_mask=1110
       | 0x8f86e36a 0xe772c45e 0x95244f10
       | 0x3276ce73 0x06a3c5d6 0x45b10973
